// Generates arithmetic expressions, damages some, parses each into a tree and evaluates it.

import std;

struct Random
{
    uint state;

    [mutating] uint below(uint bound)
    {
        state = state * 1664525 + 1013904223;
        return (state >> 16) * bound >> 16;
    }
}

void generate(inout List<uint8_t> text, inout Random random, int depth)
{
    let operators = uint8_t3('+', '-', '*');
    for (uint terms = 2 + random.below(3); terms > 0; terms--)
    {
        if (depth > 0 && random.below(2) == 0)
        {
            text.push('(');
            generate(text, random, depth - 1);
            text.push(')');
        }
        else
            for (uint digits = 1 + random.below(5); digits > 0; digits--) text.push(uint8_t('0' + random.below(10)));
        if (terms > 1)
        {
            text.push(' ');
            text.push(operators[random.below(3)]);
            text.push(' ');
        }
    }
}

struct SyntaxError { int64_t position; }

enum Kind { Number, Add, Subtract, Multiply }

/// A node of the tree. A number keeps its value in `left`; the others hold indices of nodes.
struct Node
{
    Kind kind;
    uint left;
    uint right;
}

/// A recursive-descent parser of NUL-terminated text.
struct Parser
{
    Ptr<uint8_t> text;
    int64_t position = 0;
    List<Node> nodes;

    __init(Ptr<uint8_t> source) { text = source; }

    [mutating] uint8_t peek()
    {
        while (text[position] == ' ') position++;
        return text[position];
    }

    [mutating] void expect(uint8_t character) throws SyntaxError
    {
        if (peek() != character) throw SyntaxError(position);
        position++;
    }

    [mutating] uint add(Node node)
    {
        nodes.push(node);
        return uint(nodes.count - 1);
    }

    [mutating] uint factor() throws SyntaxError
    {
        if (!isDigit(peek()))
        {
            try expect('(');
            let inner = try sum();
            try expect(')');
            return inner;
        }
        uint value = 0;
        while (isDigit(text[position])) value = value * 10 + (text[position++] - '0');
        return add(Node(Kind.Number, value, 0));
    }

    [mutating] uint product() throws SyntaxError
    {
        var left = try factor();
        while (peek() == '*')
        {
            position++;
            let right = try factor();
            left = add(Node(Kind.Multiply, left, right));
        }
        return left;
    }

    [mutating] uint sum() throws SyntaxError
    {
        var left = try product();
        while (peek() == '+' || peek() == '-')
        {
            let kind = text[position++] == '+' ? Kind.Add : Kind.Subtract;
            let right = try product();
            left = add(Node(kind, left, right));
        }
        return left;
    }
}

bool isDigit(uint8_t character) { return character >= '0' && character <= '9'; }

uint evaluate(List<Node> nodes, uint index)
{
    let node = nodes[index];
    switch (node.kind)
    {
    case Kind.Add: return evaluate(nodes, node.left) + evaluate(nodes, node.right);
    case Kind.Subtract: return evaluate(nodes, node.left) - evaluate(nodes, node.right);
    case Kind.Multiply: return evaluate(nodes, node.left) * evaluate(nodes, node.right);
    default: return node.left;
    }
}

uint calculate(List<uint8_t> text) throws SyntaxError
{
    var parser = Parser(text.data);
    let root = try parser.sum();
    try parser.expect(0);
    return evaluate(parser.nodes, root);
}

void main()
{
    var random = Random(1);
    List<List<uint8_t>> texts;
    for (int i = 0; i < 2000; i++)
    {
        List<uint8_t> text;
        generate(text, random, 7);
        if (i % 10 == 0) text[random.below(uint(text.count))] = '?';
        text.push(0);
        texts.push(__move(text));
    }

    uint checksum = 0;
    int errors = 0;
    for (int round = 0; round < 80; round++)
        for (let text in texts)
        {
            do
            {
                let value = try calculate(text);
                checksum = checksum * 31 + value;
            }
            catch (error : SyntaxError)
            {
                checksum += uint(error.position);
                errors++;
            }
        }
    printf("%d errors, checksum %08x\n", errors, checksum);
}
