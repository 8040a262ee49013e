/// Returns the program's arguments, after its name as the first.
public List<String> arguments()
{
    List<String> all;
    for (int i = 0; i < argumentCount(); i++) all.push(argumentAt(i));
    return all;
}

/// Returns the value of an environment variable, or none if it is not set.
public Optional<String> environment(String name)
{
    let value = environmentVariable(name);
    if (value.getBuffer() == nullptr || __textSize(name) != name.count) return none;
    return String(value);
}

/// Ends the program with an exit code. Files are flushed, but no `defer` or `__deinit` runs.
__intrinsic_op(exit) public void exit(int code);

__intrinsic_op(argumentCount) internal int argumentCount();
__intrinsic_op(argument) internal NativeString argumentAt(int index);
__intrinsic_op(environmentVariable) internal NativeString environmentVariable(NativeString name);
