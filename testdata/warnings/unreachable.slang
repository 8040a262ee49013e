// Statements straight after a jump.

void use(int value) {}

void afterReturn()
{
    return;
    use(1); // warning: E41000 never reached
    use(2);
}

void afterBlock()
{
    { return; }
    use(1); // warning: E41000
}

void afterThrow() throws int
{
    throw 1;
    use(1); // warning: E41000
}

void inLoop(int n)
{
    while (n > 0)
    {
        if (n == 3) { n--; continue; }
        break;
        n--; // warning: E41000
    }
    use(n);
}

void inSwitch(int n)
{
    switch (n)
    {
        use(0); // warning: E41000
    case 1:
        return;
        use(1); // warning: E41000
    default:
        use(2);
    }
}
