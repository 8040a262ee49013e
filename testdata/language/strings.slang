// String literals, escapes and printf's conversions.

#define QUOTE(x) #x
struct Label { String text; int id; }
String choose(bool formal) { return formal ? "good day" : "hi"; }

void log<each T>(NativeString prefix, expand each T values) where T == int
{
    printf("%s:", prefix);
    expand printf(" %d", each values);
    printf("\n");
}

void main()
{
    printf("tab\t\"quoted\" back\\slash \x41\102 100%%\n");
    printf("%s\n", "adjacent " "literals " QUOTE(and macros));
    printf("%s\n", R"x(raw \n )" text)x");
    printf("%s\n", "naïve ✓");
    printf("[%5d] [%-5d] [%05d] [%+d]\n", 42, 42, 42, 42);
    printf("%x %X %#x %o %c\n", 255, 255, 255, 8, 'z');
    printf("%f %.2e %g [%8.3f]\n", 1.5, 1500.0, 0.25, 3.14159);
    printf("[%6s] [%-6s] [%.2s]\n", "abc", "abc", "abc");
    Label labels[2] = { { choose(true), 1 }, { choose(false), 2 } };
    var copy = labels[0];
    labels[0].text = "changed";
    printf("%s, %s, %s\n", copy.text, labels[0].text, labels[1].text);
    printf("%d\n", copy.text.getLength());
    log("none");
    log("some", 1, 2, 3);
}
