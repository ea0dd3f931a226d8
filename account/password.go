package account

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"
	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

const (
	maxPasswordBytes = 1024
	saltBytes        = 16
	keyBytes         = 32
	costFormat       = "$argon2id$v=19$m=%d,t=%d,p=%d"
)

// cost is the work of one argon2id hash.
type cost struct {
	kib, passes uint32
	lanes       uint8
}

// usualCost is from OWASP's Password Storage Cheat Sheet.
var usualCost = cost{kib: 19 << 10, passes: 2, lanes: 1}

// bounded reports whether a cost is within reason. It keeps an edited journal from
// asking for all the memory or time there is.
func (c cost) bounded() bool {
	return c.lanes >= 1 && c.lanes <= 8 && c.passes >= 1 && c.passes <= 10 && c.kib >= 8*uint32(c.lanes) && c.kib <= 256<<10
}

// hash returns a string in the PHC format.
func (c cost) hash(password string, salt []byte) string {
	key := argon2.IDKey([]byte(norm.NFC.String(password)), salt, c.passes, c.kib, c.lanes, keyBytes)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(costFormat+"$%s$%s", c.kib, c.passes, c.lanes, encode(salt), encode(key))
}

func parseHash(hash string) (c cost, salt []byte, ok bool) {
	parts := strings.Split(hash, "$")
	if _, err := fmt.Sscanf(hash, costFormat, &c.kib, &c.passes, &c.lanes); err != nil || len(parts) != 6 {
		return c, nil, false
	}
	salt, err := base64.RawStdEncoding.DecodeString(parts[4])
	return c, salt, err == nil && c.bounded()
}

func hashPassword(password string) (string, error) {
	switch {
	case password == "":
		return "", fault.Input("the new password is empty").WithHint("use at least one character")
	case len(password) > maxPasswordBytes:
		return "", fault.Input("the new password is too long").WithHint("use at most %s", text.Count(maxPasswordBytes, "byte"))
	case !utf8.ValidString(password) || strings.ContainsFunc(password, unicode.IsControl):
		return "", fault.Input("the new password holds a control character, or is not UTF-8").
			WithHint("use letters, digits, spaces, punctuation or emoji")
	}
	salt := make([]byte, saltBytes)
	_, _ = rand.Read(salt) // It never fails.
	return usualCost.hash(password, salt), nil
}

// SetPassword sets or replaces the password: 1 to 1,024 bytes of UTF-8 without
// control characters. The journal gets only its argon2id hash.
func (a *Account) SetPassword(password string) error {
	hash, err := hashPassword(password)
	if err != nil {
		return err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.set(KindPassword, passwordAttribute, hash)
}

// RemovePassword leaves the account without a password.
func (a *Account) RemovePassword() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.set(KindPassword, passwordAttribute, "")
}

// Verify returns nil if password is the account's, and [ErrPassword] if it is
// not or the account has none. It works while the account is open or damaged.
//
// It does the same work for an account without a password, and before it
// returns [ErrNotFound], so its time does not tell which accounts exist. Each
// call takes 19 MiB, so a server should limit how many run at once.
func (s *Store) Verify(id uuid.UUID, password string) error {
	return s.verify(id, password, cost.hash)
}

func (s *Store) verify(id uuid.UUID, password string, hash func(cost, string, []byte) string) error {
	stored, err := s.storedHash(id)
	c, salt, ok := parseHash(stored)
	if !ok {
		c = usualCost
		salt = make([]byte, saltBytes)
	}
	matches := len(norm.NFC.String(password)) <= 3*maxPasswordBytes && // NFC can triple what was set.
		subtle.ConstantTimeCompare([]byte(hash(c, password, salt)), []byte(stored)) == 1
	switch {
	case err != nil:
		return err
	case stored != "" && !ok:
		return fault.New("%s is %w: its password's hash is of no kind that this version reads", text.Safe(s.journalPath(id)), ErrDamaged).
			WithHint("upgrade twentyone, or restore that file from a backup")
	case !matches:
		return fault.Input("%w", ErrPassword).WithHint("letter case and spaces count")
	}
	return nil
}

// storedHash returns "" for an account without a password.
func (s *Store) storedHash(id uuid.UUID) (string, error) {
	path := s.journalPath(id)
	st, err := readState(s.fs, path)
	if errors.Is(err, ErrDamaged) {
		return salvageAttributes(s.fs, path)[passwordAttribute], nil
	}
	if err != nil {
		return "", orNotFound(id, err)
	}
	return st.attributes[passwordAttribute], nil
}

// passwordID returns the [Info.PasswordID] of a hash. It is no help in guessing a
// password, because it hides the hash's salt.
func passwordID(hash string) string {
	if hash == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(hash))
	return base64.RawURLEncoding.EncodeToString(sum[:16])
}
