package gpu

var FlattenTo = flattenTo
