// Out parameters and fields that are left unset, and outputs that overlap.

void never(out int result) {} // warning: E41018 'result'

void early(out int result, bool skip)
{
    if (skip)
        return; // warning: E41018 'result'
    result = 1;
}

void readFirst(out int result) { result += 1; } // warning: E41015 'result'

struct Size
{
    int width;
    int height;
    int depth = 1;

    __init(int side) { width = side; } // warning: E41020 'height'

    __init(int w, int h)
    {
        width = w;
        if (h < 0)
            return; // warning: E41020 'height'
        height = h;
    }
}

void both(inout int a, inout int b) {}
static int counter;

void overlapping(int n, Size size, int a[2])
{
    both(n, n); // warning: E30051 same place
    both(size.width, size.width); // warning: E30051
    both(a[1], a[1]); // warning: E30051
    both(counter, counter); // warning: E30051
    both(size.width, size.height);
    both(a[0], a[1]);
}
