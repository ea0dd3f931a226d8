package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twentyone-cli/twentyone/internal/dev/contracttest"
)

func TestContractFlags(t *testing.T) {
	var lines []string
	walk(Commands(), func(cmd *cobra.Command) {
		lines = append(lines, strings.Join(append([]string{cmd.CommandPath()}, argNames(cmd)...), " "))
		// A command whose arguments are all optional promises its bare form too.
		if names := argNames(cmd); len(names) > 0 && strings.HasPrefix(names[0], "[") {
			lines = append(lines, cmd.CommandPath())
		}
		for _, alias := range cmd.Aliases {
			lines = append(lines, cmd.CommandPath()+" is also "+alias)
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			value := ""
			if flag.NoOptDefVal == "" {
				value = " VALUE"
			}
			lines = append(lines, cmd.CommandPath()+" --"+flag.Name+value)
			if flag.Shorthand != "" {
				lines = append(lines, cmd.CommandPath()+" -"+flag.Shorthand+value)
			}
		})
	})
	contracttest.Check(t, "flags.txt", lines)
}

// The server's own tests hold it to this document.
func TestContractRoutes(t *testing.T) {
	data, err := os.ReadFile("../online/server/openapi.json")
	if err != nil {
		t.Fatal(err)
	}
	var document map[string]any
	if err := json.Unmarshal(data, &document); err != nil {
		t.Fatal(err)
	}
	delete(document, "info")
	contracttest.Check(t, "routes.txt", openAPIFacts("", document))
}

// openAPIFacts gives a line for each value in a document, apart from its prose.
func openAPIFacts(path string, node any) (lines []string) {
	switch node := node.(type) {
	case map[string]any:
		for key, child := range node {
			_, isText := child.(string)
			switch {
			case key == "example", isText && (key == "description" || key == "summary"):
				lines = append(lines, strings.TrimSpace(path))
			default:
				lines = append(lines, openAPIFacts(path+" "+key, child)...)
			}
		}
	case []any:
		for _, child := range node {
			label := ""
			if parameter, ok := child.(map[string]any); ok && parameter["name"] != nil {
				label = fmt.Sprint(" ", parameter["name"])
			}
			lines = append(lines, openAPIFacts(path+label, child)...)
		}
	default:
		return []string{fmt.Sprint(strings.TrimSpace(path), " = ", node)}
	}
	if len(lines) == 0 {
		return []string{strings.TrimSpace(path)}
	}
	return lines
}
