import std;

// Text lies inside a String, in a literal or on the heap. Each length must survive each change of place.

void require(bool condition) { if (!condition) abort("a string went wrong"); }

void requireAlphabet(String text, int64_t count)
{
    require(text.count == count && NativeString(text).length == count);
    for (int64_t i = 0; i < count; i++) require(text[i] == 'a' + i % 26);
}

void main()
{
    String grown;
    List<String> kept;
    for (int i = 0; i < 70; i++)
    {
        kept.push(grown);
        grown.push(uint8_t('a' + i % 26));
    }
    for (int i = 0; i < 70; i++) requireAlphabet(kept[i], i);

    for (int i = 0; i <= 26; i++)
    {
        String literal = "abcdefghijklmnopqrstuvwxyz";
        literal.reserve(i);
        literal.truncate(i);
        requireAlphabet(literal, i);
        literal.append(grown.slice(i, 40));
        requireAlphabet(literal, 40);
        literal.truncate(i);
        let copy = literal;
        requireAlphabet(copy, i);
        require(copy == kept[i] && copy.hash() == kept[i].hash());
        swap(kept[i], kept[69 - i]);
        requireAlphabet(kept[69 - i], i);
    }

    String twice = "abc";
    for (int i = 0; i < 3; i++) twice += twice;
    printf("%s\n", twice);
    twice.clear();
    twice.reserve(100);
    printf("[%s] %d\n", twice, twice.isEmpty);
}
