module pluggable;

public interface ISource { int next(); }

public extern struct Source : ISource;
public extern static const int rounds = 1;

public int drain()
{
    Source source = {};
    return rounds * source.next();
}
