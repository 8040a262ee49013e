// The C twin of parser.slang.

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t below(uint32_t *state, uint32_t bound) {
    *state = *state * 1664525 + 1013904223;
    return (*state >> 16) * bound >> 16;
}

static void *grow(void *items, size_t *capacity, size_t item_size) {
    *capacity = *capacity ? *capacity * 2 : 4;
    items = realloc(items, *capacity * item_size);
    if (!items) abort();
    return items;
}

typedef struct { char *bytes; size_t count, capacity; } Text;

static void push(Text *text, char c) {
    if (text->count == text->capacity) text->bytes = grow(text->bytes, &text->capacity, 1);
    text->bytes[text->count++] = c;
}

static void generate(Text *text, uint32_t *random, int depth) {
    for (uint32_t terms = 2 + below(random, 3); terms > 0; terms--) {
        if (depth > 0 && below(random, 2) == 0) {
            push(text, '(');
            generate(text, random, depth - 1);
            push(text, ')');
        } else {
            for (uint32_t digits = 1 + below(random, 5); digits > 0; digits--) push(text, '0' + below(random, 10));
        }
        if (terms > 1) {
            push(text, ' ');
            push(text, "+-*"[below(random, 3)]);
            push(text, ' ');
        }
    }
}

typedef enum { NUMBER, ADD, SUBTRACT, MULTIPLY } Kind;
typedef struct { Kind kind; uint32_t left, right; } Node;

// After a function returns false, position is the place of the error.
typedef struct { const char *text; size_t position; Node *nodes; size_t count, capacity; } Parser;

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static char peek(Parser *p) {
    while (p->text[p->position] == ' ') p->position++;
    return p->text[p->position];
}

static bool expect(Parser *p, char c) {
    if (peek(p) != c) return false;
    p->position++;
    return true;
}

static uint32_t add(Parser *p, Node node) {
    if (p->count == p->capacity) p->nodes = grow(p->nodes, &p->capacity, sizeof(Node));
    p->nodes[p->count] = node;
    return p->count++;
}

static bool sum(Parser *p, uint32_t *result);

static bool factor(Parser *p, uint32_t *result) {
    if (!is_digit(peek(p))) return expect(p, '(') && sum(p, result) && expect(p, ')');
    uint32_t value = 0;
    while (is_digit(p->text[p->position])) value = value * 10 + (p->text[p->position++] - '0');
    *result = add(p, (Node){NUMBER, value, 0});
    return true;
}

static bool product(Parser *p, uint32_t *result) {
    uint32_t left, right;
    if (!factor(p, &left)) return false;
    while (peek(p) == '*') {
        p->position++;
        if (!factor(p, &right)) return false;
        left = add(p, (Node){MULTIPLY, left, right});
    }
    *result = left;
    return true;
}

static bool sum(Parser *p, uint32_t *result) {
    uint32_t left, right;
    if (!product(p, &left)) return false;
    while (peek(p) == '+' || peek(p) == '-') {
        Kind kind = p->text[p->position++] == '+' ? ADD : SUBTRACT;
        if (!product(p, &right)) return false;
        left = add(p, (Node){kind, left, right});
    }
    *result = left;
    return true;
}

static uint32_t evaluate(const Node *nodes, uint32_t index) {
    Node node = nodes[index];
    switch (node.kind) {
    case ADD: return evaluate(nodes, node.left) + evaluate(nodes, node.right);
    case SUBTRACT: return evaluate(nodes, node.left) - evaluate(nodes, node.right);
    case MULTIPLY: return evaluate(nodes, node.left) * evaluate(nodes, node.right);
    default: return node.left;
    }
}

static bool calculate(const char *text, uint32_t *value, size_t *error_position) {
    Parser parser = {.text = text};
    uint32_t root;
    bool ok = sum(&parser, &root) && expect(&parser, 0);
    if (ok) *value = evaluate(parser.nodes, root);
    else *error_position = parser.position;
    free(parser.nodes);
    return ok;
}

int main(void) {
    enum { TEXTS = 2000 };
    uint32_t random = 1;
    Text texts[TEXTS] = {0};
    for (int i = 0; i < TEXTS; i++) {
        generate(&texts[i], &random, 7);
        if (i % 10 == 0) texts[i].bytes[below(&random, texts[i].count)] = '?';
        push(&texts[i], 0);
    }

    uint32_t checksum = 0;
    int errors = 0;
    for (int round = 0; round < 80; round++)
        for (int i = 0; i < TEXTS; i++) {
            uint32_t value;
            size_t position;
            if (calculate(texts[i].bytes, &value, &position)) {
                checksum = checksum * 31 + value;
            } else {
                checksum += position;
                errors++;
            }
        }
    printf("%d errors, checksum %08x\n", errors, checksum);
    for (int i = 0; i < TEXTS; i++) free(texts[i].bytes);
}
