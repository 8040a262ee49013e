// 'discard' runs no cleanup, so none may be pending.

struct Guard { int id = 0; __deinit() {} }
void main()
{
    Guard guard;
    discard; // error: E60205
}
