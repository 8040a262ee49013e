// Loops, labelled breaks, switches with fall-through, scopes and defer.

int classify(int x)
{
    int result = 0;
    switch (x)
    {
    case 0:
    case 1:
        result += 1;
    case 2:
        result += 10;
        break;
    default:
        result = -1;
    case 2 + 5:
        result *= 2;
    }
    return result;
}

int deferred(inout int log)
{
    defer log = log * 10 + 1;
    for (int i = 2; i < 5; i++)
    {
        defer log = log * 10 + i;
        if (i == 2) { continue; }
        return log;
    }
    return -1;
}

void main()
{
    printf("%d %d %d %d\n", classify(0), classify(2), classify(7), classify(9));
    int steps = 0;
    for (int i = 0, j = 10; i < j; i++, j -= 2) { steps++; }
    do { steps += 10; } while (false);
    printf("%d\n", steps);
    int n = 0;
    do
    {
        if (++n < 3) { continue; }
        steps++;
    } while (n < 2);
    printf("%d %d\n", n, steps);
    search:
    for (int i = 1;; i++)
    {
        int j = 0;
        while (true)
        {
            switch (++j)
            {
            case 1:
                continue;
            case 4:
                if (i < 3) { break; }
                printf("found %d %d\n", i, j);
                break search;
            }
            if (j > 5) { break; }
        }
    }
    {
        int steps = -1;
        [ForceUnroll]
        for (int k = 0; k < 3; k++) { steps *= 2; }
        printf("%d\n", steps);
    }
    int log = 0;
    let returned = deferred(log);
    printf("%d %d %d\n", steps, returned, log);
}
