package lang

import "testing"

func TestSystem(t *testing.T) {
	for _, c := range []struct{ all, messages, lang, language, want string }{
		{lang: "it_IT.UTF-8", want: "it"},
		{lang: "fr_FR.UTF-8", want: "en"},
		{messages: "it_CH", lang: "en_GB", want: "it"},
		{all: "en_US", messages: "it_IT", lang: "it_IT", want: "en"},
		{lang: "en_US", language: "fr:it:en", want: "it"},
		{lang: "it_IT", language: "en:it", want: "en"},
		{lang: "it_IT", language: "fr", want: "en"},
		{all: "C", lang: "it_IT", language: "it", want: "en"},
		{lang: "C.UTF-8", language: "it", want: "en"},
	} {
		t.Setenv("LC_ALL", c.all)
		t.Setenv("LC_MESSAGES", c.messages)
		t.Setenv("LANG", c.lang)
		t.Setenv("LANGUAGE", c.language)
		if got := System().Code(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
