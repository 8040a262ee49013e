// Pointers: members, arithmetic, comparison, casts and linked structures.

struct Node
{
    int value;
    Node* next;
    [mutating] void grow() { value *= 2; }
}

interface IValued { int get(); }
extension Node : IValued { int get() { return value; } }
int length(Node* node) { return node == nullptr ? 0 : 1 + length(node->next); }

void push(Node** head, Node* node)
{
    node.next = *head;
    *head = node;
}

int total<T : IValued>(Ptr<T> items, int count)
{
    int sum = 0;
    for (T* p = items; p != items + count; p++) { sum += p->get(); }
    return sum;
}

void increment(inout int x) { x++; }

void main()
{
    Node nodes[3] = { { 1, nullptr }, { 2, nullptr }, { 3, nullptr } };
    Node* head = nullptr;
    for (int i = 0; i < 3; i++) { push(&head, &nodes[i]); }
    printf("%d %d %d\n", length(head), head.value, head->next->next.value);
    head->grow();
    (*head).next.grow();
    increment(head[-2].value);
    printf("%d %d\n", total(&nodes[0], 3), nodes[1].value);
    Node* first = head - 2;
    printf("%d %d\n", int(first < head), int(first == &nodes[0]));
    printf("%d\n", int(uint64_t(head) - uint64_t(first)) / sizeof(Node));
    uint word = 0x04030201;
    void* erased = (void*)&word;
    uint8_t* bytes = (uint8_t*)erased;
    bytes[1] = 0xFF;
    bytes += 3;
    printf("%x %d\n", word, int(*bytes));
    float3 v = float3(1, 2, 3);
    let pv = &v;
    (*pv).zx = float2(7, 8);
    printf("%.0f %.0f\n", v.x, pv[0][2]);
    if (first && !first.next) { printf("tail\n"); }
}
