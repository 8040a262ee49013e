// Jumps with nowhere to go, and malformed switches.

void jumps(int n)
{
    break; // error: E30003
    continue; // error: E30004
    while (n > 0) { break missing; } // error: E30053
    block:
    {
        while (n > 0) { break block; } // error: E30054
    }
    switch (n)
    {
    case 0:
        continue; // error: E30004
    }
case 1: // error: E39999
    for (let x in n) {} // error: E60404
}

void switches(int n, float f)
{
    switch (f) { default: break; } // error: E30607
    switch (n)
    {
    case 1:
    case 2 - 1: // error: E30605
    case n: // error: E39999 compile time
    default:
    default: // error: E30602
        break;
    }
}

void leavingDefer(int n)
{
    while (n > 0)
    {
        defer { break; } // error: E30108
        defer { continue; } // error: E30109
        defer { return; } // error: E30110
        defer { while (true) { break; } }
    }
}
