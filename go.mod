module github.com/slango-lang/slango

go 1.26
