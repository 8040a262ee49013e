// The user's owned types: every value that a derivative makes is destroyed once, and no hook of a primal runs twice.
import std;

static int changes = 0; // alive
static int copies = 0;  // of an Amount

struct Change : IDifferentiable
{
    typealias Differential = Change;
    float value;

    [Differentiable] __init(float value) { this.value = value; changes++; }
    __copy(Change other) { value = other.value; changes++; }
    __deinit() { changes--; }

    [Differentiable] static Change dzero() { return Change(0); }
    [Differentiable] static Change dadd(Change a, Change b) { return Change(a.value + b.value); }
}

struct Amount : IDifferentiable
{
    typealias Differential = Change;
    [DerivativeMember(Differential.value)] float value;

    [Differentiable] __init(float value) { this.value = value; }
    __copy(Amount other) { value = other.value; copies++; }
    __deinit() {}
}

[Differentiable]
Amount squared(Amount a)
{
    var copy = a;
    copy.value *= a.value;
    return copy;
}

[Differentiable]
float total(Amount a)
{
    List<Amount> amounts;
    for (int i = 0; i < 5; i++) amounts.push(squared(a));
    amounts.pop();
    amounts[0] = Amount(a.value);
    float sum = 0;
    for (let amount in amounts) sum += amount.value;
    return sum;
}

// Neither this nor its differential can be copied.
struct Ticket : IDifferentiable
{
    typealias Differential = Ticket;
    float price;

    [Differentiable] __init(float price) { this.price = price; changes++; }
    __deinit() { changes--; }

    [Differentiable] static Ticket dzero() { return Ticket(0); }
    [Differentiable] static Ticket dadd(Ticket a, Ticket b) { return Ticket(a.price + b.price); }
}

[Differentiable]
Ticket dearer(Ticket t) { return Ticket(t.price * t.price); }

[ForwardDerivative(feeForward)]
[BackwardDerivative(feeBackward)]
float fee(Ticket t) { return t.price; }

DifferentialPair<float> feeForward(DifferentialPair<Ticket> t) { return diffPair(t.p.price, 10 * t.d.price); }
void feeBackward(inout DifferentialPair<Ticket> t, float d) { updateDiff(t, Ticket(10 * d)); }

[Differentiable]
float fees(Ticket t) { return fee(t) * fee(t); }

void report(NativeString what, float value)
{
    printf("%s: %g, %d copies\n", what, value, copies);
    copies = 0;
}

void main()
{
    {
        report("plain", total(Amount(3)));
        var pair = diffPair(Amount(3), Change(1));
        report("forward", fwd_diff(total)(pair).d);
        bwd_diff(total)(pair, 1.0);
        report("reverse", pair.d.value);

        var ticket = diffPair(Ticket(3), Ticket(1));
        report("move-only forward", fwd_diff(dearer)(ticket).d.price);
        report("custom forward", fwd_diff(fees)(ticket).d);
        bwd_diff(dearer)(ticket, Ticket(2));
        report("move-only reverse", ticket.d.price);
        bwd_diff(fees)(ticket, 1.0);
        report("custom reverse", ticket.d.price);
    }
    printf("%d alive\n", changes);
}
