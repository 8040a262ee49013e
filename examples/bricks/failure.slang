module failure;

/// Why the game cannot go on.
public struct Failure
{
    public String message;
}
