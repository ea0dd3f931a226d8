package server

import (
	"cmp"
	"net/netip"
	"time"

	"github.com/twentyone-cli/twentyone/internal/money"
)

// MaxTables stays below the 256 tables that an account can ever know.
const MaxTables = 250

// Rate allows Burst at once, and then one more each Every.
type Rate struct {
	Burst int
	Every time.Duration
}

// Limits bound what clients can cost. A zero field takes its default.
type Limits struct {
	BodyBytes int64
	// Connections does not count WebSockets, which Sockets does.
	Connections           int
	ConnectionsPerAddress int
	Sockets               int
	SocketsPerToken       int
	PollsPerToken         int
	// Tables is at most MaxTables.
	Tables           int
	TablesPerAccount int
	// Accounts counts all in the data folder, local ones included.
	Accounts int
	// One token more than TokensPerAccount, or than Guests, revokes the oldest.
	TokensPerAccount int
	Guests           int
	// Hashes is how many passwords are hashed at once, at 19 MiB each.
	Hashes  int
	Deposit money.Cents

	TokenLife, GuestLife time.Duration
	// HashWait is how long a password waits for its turn to be hashed.
	HashWait time.Duration
	// Poll is how long a long poll waits for a change.
	Poll time.Duration
	// Linger is how long a busy server keeps a change from the poll of a player who is asked nothing.
	Linger time.Duration
	// Transfer is how long a client has to send a body, or to take a reply or a message.
	Transfer time.Duration
	// Ping is the time between pings of a WebSocket.
	Ping time.Duration
	// Heartbeat is the longest that a follower who asks for heartbeats hears nothing.
	Heartbeat time.Duration
	// EmptyTable is how long a table stays empty before it is retired.
	EmptyTable time.Duration
	// Upkeep is the time between looks for what has lapsed.
	Upkeep time.Duration

	// These are for each address, or IPv6 /64.
	Requests, Registrations, Logins, GuestTokens, WrongCodes Rate
	// FailedLogins is for each name, from anywhere.
	FailedLogins Rate
	// These are for each account. Setups counts tables opened and changed.
	TopUps, Setups Rate
	// LimitLoopback holds this machine to the limits for an address too.
	LimitLoopback bool
}

func orDefault[T comparable](value *T, usual T) { *value = cmp.Or(*value, usual) }

// orDefaults returns a copy of l with its zero fields filled in.
func (l Limits) orDefaults() *Limits {
	orDefault(&l.BodyBytes, 16<<10)
	orDefault(&l.Connections, 4096)
	orDefault(&l.ConnectionsPerAddress, 512)
	orDefault(&l.Sockets, 2048)
	orDefault(&l.SocketsPerToken, 8)
	orDefault(&l.PollsPerToken, 8)
	l.Tables = min(cmp.Or(l.Tables, MaxTables), MaxTables)
	orDefault(&l.TablesPerAccount, 3)
	orDefault(&l.Accounts, 5000)
	orDefault(&l.TokensPerAccount, 16)
	orDefault(&l.Guests, 2000)
	orDefault(&l.Hashes, 2)
	orDefault(&l.Deposit, 1_000_000*money.Euro)
	orDefault(&l.TokenLife, 7*24*time.Hour)
	orDefault(&l.GuestLife, 24*time.Hour)
	orDefault(&l.HashWait, 10*time.Second)
	orDefault(&l.Poll, 25*time.Second)
	orDefault(&l.Linger, time.Second)
	orDefault(&l.Transfer, 10*time.Second)
	orDefault(&l.Ping, 20*time.Second)
	orDefault(&l.Heartbeat, 2*time.Second)
	orDefault(&l.EmptyTable, 10*time.Minute)
	orDefault(&l.Upkeep, 2*time.Second)
	orDefault(&l.Requests, Rate{2000, time.Millisecond})
	orDefault(&l.Registrations, Rate{60, time.Minute})
	orDefault(&l.Logins, Rate{120, time.Second})
	orDefault(&l.GuestTokens, Rate{120, 10 * time.Second})
	orDefault(&l.WrongCodes, Rate{30, 10 * time.Second})
	orDefault(&l.FailedLogins, Rate{10, 30 * time.Second})
	orDefault(&l.TopUps, Rate{30, time.Second})
	orDefault(&l.Setups, Rate{30, 2 * time.Second})
	return &l
}

// clientAddress is the key under which a client is limited. One IPv6 client has a whole /64.
func clientAddress(remote string, l *Limits) string {
	from, err := netip.ParseAddrPort(remote)
	switch ip := from.Addr().Unmap(); {
	case err != nil:
		return "unknown"
	case ip.IsLoopback() && !l.LimitLoopback:
		return exempt
	case ip.Is6():
		return netip.PrefixFrom(ip, 64).Masked().String()
	default:
		return ip.String()
	}
}
