// Makes, joins, copies, compares, searches and splits strings, most of them short.

import std;

void main()
{
    int64_t total = 0;
    for (int round = 0; round < 20; round++)
    {
        List<String> words;
        for (int i = 0; i < 100000; i++)
        {
            var word = "w" + String(i * 7919 % 100003 + round);
            if (i % 8 == 0) word += " with a tail that is not short";
            words.push(__move(word));
        }

        String text;
        for (let word in words)
        {
            text += word;
            text.push(',');
        }
        var parts = text.split(",");
        parts.pop();
        let copies = parts;
        for (int i = 1; i < parts.count; i++)
            total += int(parts[i] == words[i]) + int(copies[i] < copies[i - 1]) + int(parts[i].contains("77"));

        String digits;
        for (int64_t i = 0; i < text.count; i++)
            if (text[i] >= '0' && text[i] <= '9') digits.push(text[i]);
        total += digits.count;
    }
    printf("%lld\n", total);
}
