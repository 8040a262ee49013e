import std;

void main()
{
    List<int> list = { 1 };
    var view = list.span();
    view[0] = 2; // error: E30011 only lends its value for reading
    for (inout value in view) {} // error: E30047 only lends its value for reading

    Map<int, int> map;
    for (inout entry in map) entry.key = 1; // error: E30011 only lends its value for reading
    Set<int> set;
    for (inout element in set) {} // error: E30047 only lends its value for reading

    let frozen = map;
    frozen[1] = 2; // error: E30011 immutable
    frozen[1, 0]; // error: E30050 immutable
}
