// What is both extern and export is its own definition.
extern export struct Size { int width; }
extern export static const int scale = 3;
extern export int area(Size size) { return size.width * scale; }

void main() { printf("%d\n", area(Size(4))); }
