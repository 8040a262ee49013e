// Only the case for the target is checked, and a function with none is an error only if it is reached.

int family()
{
    __target_switch
    {
    case hlsl: __intrinsic_asm "Family()";
    case metal: return notDeclaredAnywhere;
    case cpp:
    case spirv: return 1;
    default: return 2;
    }
}

int onlyElsewhere()
{
    __target_switch
    {
    case cuda: return 3;
    }
}

int fallback()
{
    int n = 0;
    __target_switch
    {
    case wgsl: n = 4;
    default:
        n = 5;
        if (family() == 1) break;
        n = 6;
    }
    return n;
}

RWStructuredBuffer<int> results;

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    results[0] = family();
    results[1] = fallback();
}

// buffer: results int 0 0
// expect: results int 1 5
