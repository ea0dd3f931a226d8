package wire

// ErrorCode says why a request was refused.
type ErrorCode string

// The codes of errors.
const (
	BadRequest    ErrorCode = "bad_request"
	Unauthorized  ErrorCode = "unauthorized"
	Forbidden     ErrorCode = "forbidden"
	NotFound      ErrorCode = "not_found"
	NameTaken     ErrorCode = "name_taken"
	AccountInUse  ErrorCode = "account_in_use"
	StaleTurn     ErrorCode = "stale_turn"
	TableFull     ErrorCode = "table_full"
	AlreadySeated ErrorCode = "already_seated"
	NotSeated     ErrorCode = "not_seated"
	TooLarge      ErrorCode = "too_large"
	Illegal       ErrorCode = "illegal"
	RateLimited   ErrorCode = "rate_limited"
	Unavailable   ErrorCode = "unavailable"
)

// Error is the reply to a request that was refused. Code is for programs, and
// the rest is for people.
type Error struct {
	Code   ErrorCode `json:"code"`
	Reason string    `json:"reason"`
	Hint   string    `json:"hint,omitempty"`
}
