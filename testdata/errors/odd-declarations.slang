struct Layers
{
    int __init[2]; // error: E30102 '__init' is a keyword
    int[] rows[2]; // error: E30071 arrays of unknown length
}

struct Tail { int count; int values[]; }
int first(int[] rows[2]) { return rows[0][0]; }

void unsizedParts(int two[2], int any[])
{
    first({ { 1 }, { 2 } }); // error: E30071 whose length is not known
    Tuple<int[], int> pair = { { 1 }, 2 }; // error: E30071 cannot hold an array of unknown length
    makeTuple(any, 1); // error: E30071 cannot return an array of unknown length
    Tail(2, two); // error: E30071 ends in an array of unknown length
}

T fromFunction<T : __BuiltinIntegerType>() { return T(first); } // error: E39999
