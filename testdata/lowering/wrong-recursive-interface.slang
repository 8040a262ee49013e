interface IShape {}
struct Scaled : IShape { IShape inner; } // error: E41003 itself contains one
void main() { IShape shape = Scaled(); }
