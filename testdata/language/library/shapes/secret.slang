implementing shapes;

struct Secret : IShape { int area() { return 77; } }
public IShape hiddenShape() { return Secret(); }
public extension Square { public int perimeter() { return 4 * side; } }
