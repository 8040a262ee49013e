// Methods, static members, nested and local types, and struct inheritance.

struct Account
{
    struct Entry { int amount; }
    typealias Ledger = Entry[4];
    static const int limit = 100;
    static int opened = 0;

    Ledger ledger;
    private int count;

    static Account open()
    {
        opened++;
        return Account();
    }
    __init() { ledger = {}; count = 0; }
    [mutating] This deposit(int amount)
    {
        ledger[count++].amount = min(amount, limit);
        return this;
    }
    int balance()
    {
        int total = 0;
        for (int i = 0; i < count; i++) { total += ledger[i].amount; }
        return total;
    }
    [mutating] void reset() { this = open(); }
    func richer(other : This) -> bool { return balance() > other.balance(); }
}

struct Base
{
    int id;
    int tag() { return 1; }
    [mutating] void rename(int to) { id = to; }
}

struct Derived : Base // warning: E30816
{
    int extra;
    int tag() { return 2 + id; }
}

int tagOf(Base base) { return base.tag() + base.id; }

void anonymize(inout Base base) { base.id = 0; }

void main()
{
    var account = Account.open();
    let snapshot = account.deposit(30);
    account.deposit(500);
    printf("%d %d %d\n", snapshot.balance(), account.balance(), int(account.richer(snapshot)));
    account.reset();
    printf("%d %d %d\n", account.balance(), Account::opened, account.limit);
    Derived derived = { 5, 6 };
    derived.rename(10);
    printf("%d %d %d\n", derived.tag(), tagOf(derived), derived.extra);
    struct Local { int x; int twice() { return x * 2; } };
    Local local = { 21 };
    printf("%d\n", local.twice());
    anonymize(derived);
    printf("%d %d\n", derived.id, derived.extra);
}
