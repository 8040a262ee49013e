int loose() { return 0; }
