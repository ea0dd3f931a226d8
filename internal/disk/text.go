package disk

import (
	"bytes"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/twentyone-cli/twentyone/internal/fault"
	"github.com/twentyone-cli/twentyone/internal/text"
)

// BOM is the byte-order mark that some editors put at the start of UTF-8.
const BOM = "\xef\xbb\xbf"

// ReadText reads a user's text file of at most limit bytes, however their
// editor saved it, as UTF-8 whose lines end in "\n". Its errors are bad input,
// and wrap the system's, such as [os.ErrNotExist].
func ReadText(path string, limit int64) (string, error) {
	data, err := readLimited(path, limit)
	if err != nil {
		return "", err
	}
	content := Decode(data)
	if strings.ContainsRune(content, 0) {
		return "", fault.Input("%s is not a text file", text.Safe(path)).WithHint("save it as plain text, in UTF-8")
	}
	return content, nil
}

func readLimited(path string, limit int64) ([]byte, error) {
	shown := text.Safe(path)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, fault.Input("%w", ReadError(path, err)).WithHint("check the path")
	case info.IsDir():
		return nil, fault.Input("%s is a folder, not a file", shown).WithHint("name a file in it")
	case !info.Mode().IsRegular():
		return nil, fault.Input("%s is a device or a pipe, not a file", shown).WithHint("save the text in a file, and name that")
	}
	file, err := OpenFile(path, os.O_RDONLY, 0)
	if err != nil {
		return nil, fault.Input("%w", ReadError(path, err))
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(data)) > limit {
		return nil, fault.Input("%s is larger than the limit of %s", shown, text.Count(limit, "byte")).
			WithHint("check that it is the file you meant")
	}
	return data, ReadError(path, err)
}

// Decode turns UTF-8, UTF-16 or, failing those, Windows-1252 into UTF-8 with no
// byte-order mark, whose lines end in "\n".
func Decode(data []byte) string {
	// These decoders never fail: they put U+FFFD for what they cannot read.
	data, _ = encodingOf(data).NewDecoder().Bytes(bytes.TrimPrefix(data, []byte(BOM)))
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
}

// encodingOf knows UTF-16 without a byte-order mark by the zero byte of a
// first character in ASCII.
func encodingOf(data []byte) encoding.Encoding {
	wide := len(data) >= 2 && len(data)%2 == 0
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), wide && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), wide && data[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data):
		return encoding.Nop
	}
	return charmap.Windows1252
}
