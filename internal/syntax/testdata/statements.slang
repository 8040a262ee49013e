// Each fault gives one diagnostic, and parsing goes on after it.
void statements()
{
    int x = ;                          // E20002
    int y = (1 + 2;                    // E20001
    f(a b, (c; d));                    // E20001
    a = 1
    b = 2;                             // E20001
    if (a +) { b; } else { c; }        // E20002
    for (int i = 0; i < ; i++) { a; }  // E20002
    for (var e in a) {}                // E20004
    for (return; ; ) {}                // E20002
    while (a) { a = * ; b = ] ; }      // E20002 E20002
    do {} until (a);                   // E20001
    a; else a;                         // E20002
    try { f(); } catch (e: T) {}       // E20002
    a. = 1;                            // E20001
    G<int x;                           // E20001
    unsigned int u;                    // E20002
    continue outer;                    // E20001
    __borrow z;                        // E20001
    a = ();                            // E20005
    a = countof(b, c) + sizeof();      // E20001 E20002
    @ @ @ ;                            // E20002
    a = `;                             // E10000
    a = "open;                         // E10005
    a = R"b c;                         // E10010
    if (a); else;                      // E20101 E20101
    a = (1, 2);                        // E41024
    for (a = 0, b = 0; ; a++, b++) {}
    int enum;                          // E20103
    { a = 1 }                          // E20001
}
