// With no 'module' line and no access modifiers, everything here is public.

interface IPrintable { void print(); }

void printTwice(IPrintable x)
{
    x.print();
    x.print();
}
