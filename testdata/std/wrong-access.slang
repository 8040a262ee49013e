import std;

void main()
{
    List<int> list;
    list.used = 3; // error: E30600 private
    list.count = 3; // error: E30011 count

    let frozen = list;
    frozen.push(1); // error: E30050 immutable
    frozen[0] = 1; // error: E30011 immutable
}
