package lang

import "golang.org/x/sys/windows"

// displayLanguages returns the user's display languages, such as "it-IT", or none if Windows will not tell.
func displayLanguages() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return names
}
