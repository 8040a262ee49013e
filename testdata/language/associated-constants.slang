// Static requirements: constants, functions and initializers, used through type parameters.

interface IFormat
{
    static const int channels;
    static const bool isSigned;
    associatedtype Channel : __BuiltinIntegerType;
    __init(int fill);
    static This blank();
    This brighter();
    int sum();
}

struct Gray : IFormat
{
    static const int channels = 1;
    static const bool isSigned = false;
    typealias Channel = uint8_t;
    int level;
    __init(int fill) { level = fill; }
    static Gray blank() { return Gray(0); }
    Gray brighter() { return Gray(level + 1); }
    int sum() { return level; }
}

struct Layers<F : IFormat, int N> : IFormat
{
    static const int channels = F.channels * N;
    static const bool isSigned = !F.isSigned;
    typealias Channel = F.Channel;
    F layers[N];
    __init(int fill) { for (int i = 0; i < N; i++) { layers[i] = F(fill + i); } }
    static This blank() { return This(0); }
    This brighter()
    {
        This result = this;
        for (int i = 0; i < N; i++) { result.layers[i] = layers[i].brighter(); }
        return result;
    }
    int sum()
    {
        int total = 0;
        for (int i = 0; i < N; i++) { total += layers[i].sum(); }
        return total;
    }
}

struct Row<F : IFormat> { F.Channel data[F.channels * 2]; }

void describe<F : IFormat>()
{
    Row<F> row = {};
    printf("%d %d %d %d %d\n", F.channels, int(F.isSigned), row.data.getCount(), F(5).sum(), F.blank().brighter().sum());
}

void main()
{
    describe<Gray>();
    describe<Layers<Gray, 3>>();
    describe<Layers<Layers<Gray, 2>, 2>>();
    printf("%d\n", sizeof(Row<Layers<Gray, 3>>));
}
