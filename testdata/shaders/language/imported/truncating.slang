implementing included_pragma;

int whole(float x) { return x; }
