// Printing a String is no escape, so each is freed once it has been printed. One that moves meanwhile still lives on.
import std;

String shifted(String text)
{
    String made;
    made.reserve(text.length);
    for (int i = 0; i < text.length; i++) made.push(uint8_t(text[i] + 1));
    return made;
}

String letters(int count)
{
    String made;
    made.reserve(count);
    for (int i = 0; i < count; i++) made.push(uint8_t('a' + i % 3));
    return made;
}

void show(String text) { printf("%.3s %d\n", text, text.length); }

int move(inout String to, inout String from)
{
    swap(to, from);
    return 0;
}

void chain()
{
    let a = letters(100000);
    let b = shifted(a);
    printf("%.3s %.3s %d\n", a, b, a.length);
    let c = shifted(b);
    show(b);
    let d = shifted(c);
    printf("%.3s %.3s\n", c, d);
    show(shifted(d));
}

void movedBeforePrinting()
{
    var from = letters(40);
    String to;
    printf("%s %d %d\n", from, move(to, from), letters(40).length);
}

void main()
{
    chain();
    movedBeforePrinting();
}
