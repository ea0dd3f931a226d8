package account

// NewStoreOn is NewStore with another file layer and clock.
var NewStoreOn = newStore
