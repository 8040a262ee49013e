void main() { double grid[100000][100000]; } // error: E60001 larger than
