// Makes, joins, copies, compares, searches and splits strings, most of them short.

#include <cstdio>
#include <string>
#include <vector>

static std::vector<std::string> split(const std::string& text, char separator)
{
    std::vector<std::string> parts;
    for (size_t start = 0; start <= text.size();)
    {
        size_t end = text.find(separator, start);
        if (end == std::string::npos) end = text.size();
        parts.emplace_back(text, start, end - start);
        start = end + 1;
    }
    return parts;
}

int main()
{
    long long total = 0;
    for (int round = 0; round < 20; round++)
    {
        std::vector<std::string> words;
        for (int i = 0; i < 100000; i++)
        {
            auto word = "w" + std::to_string(i * 7919 % 100003 + round);
            if (i % 8 == 0) word += " with a tail that is not short";
            words.push_back(std::move(word));
        }

        std::string text;
        for (const auto& word : words)
        {
            text += word;
            text.push_back(',');
        }
        auto parts = split(text, ',');
        parts.pop_back();
        auto copies = parts;
        for (size_t i = 1; i < parts.size(); i++)
            total += (parts[i] == words[i]) + (copies[i] < copies[i - 1]) + (parts[i].find("77") != std::string::npos);

        std::string digits;
        for (size_t i = 0; i < text.size(); i++)
            if (text[i] >= '0' && text[i] <= '9') digits.push_back(text[i]);
        total += digits.size();
    }
    std::printf("%lld\n", total);
}
