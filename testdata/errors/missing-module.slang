import experimental.workgraph; // error: E60000 work graphs
