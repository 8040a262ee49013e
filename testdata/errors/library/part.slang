implementing vault;
