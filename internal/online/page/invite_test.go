package page_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func (b *browser) text(selector string) string {
	b.t.Helper()
	return eval[string](b, fmt.Sprintf("document.querySelector(%q).textContent", selector))
}

// paste puts text into a field, and sends its form.
func (b *browser) paste(selector, text string) {
	b.t.Helper()
	b.see(selector)
	eval[bool](b, fmt.Sprintf("(Object.assign(document.querySelector(%q), { value: %q }).form.requestSubmit(), true)", selector, text))
}

// passDoor takes a step of the door, "register" or "login", and sends it with Enter.
func (b *browser) passDoor(step, name string) {
	b.t.Helper()
	b.tap("#to-" + step)
	eval[string](b, fmt.Sprintf(`document.querySelector("#name").value = %q; document.querySelector("#password").value = "correct horse"`, name))
	b.tap("#password")
	b.press("\r")
}

func (b *browser) goTo(fragment string) {
	b.t.Helper()
	eval[string](b, fmt.Sprintf("location.hash = %q", fragment))
}

func (b *browser) logOut() {
	b.t.Helper()
	b.goTo("")
	b.tap("#logout")
	b.see("#door")
}

// copyWithoutClipboard presses Copy as on plain http, and returns what the browser copied.
func (b *browser) copyWithoutClipboard() string {
	b.t.Helper()
	eval[bool](b, `delete Navigator.prototype.clipboard; addEventListener("copy", () => (window.copied = String(getSelection()))); true`)
	b.tap("#copy-link")
	b.read("#copy-link", "Copied")
	return strings.TrimSpace(eval[string](b, "copied"))
}

func TestAnInviteBringsFriendsToAPrivateTable(t *testing.T) {
	t.Parallel()
	c := newCasino(t, 0)
	c.stop()
	c.options.PublicURL = "http://192.0.2.7:2121"
	c.start(t)
	b := newBrowser(t, c, phone)
	b.expectsRefusals.Store(true)
	b.passDoor("register", "Grace")
	b.tap("[name=private]")
	b.tap("#new-table-form button")
	b.read("#code", "Code ")
	label := b.text("#code")
	code := strings.TrimPrefix(label, "Code ")
	b.tap("#open-invite")
	b.see("#invite-qr path")
	link := b.copyWithoutClipboard()
	if want := c.options.PublicURL + "/#invite/" + code; link != want {
		t.Fatalf("copied %q, want %q", link, want)
	}
	eval[bool](b, "window.leftBehind = true")
	b.logOut()
	if left := eval[string](b, `document.body.textContent + localStorage.twentyone + (window.leftBehind ? "the old page" : "")`); strings.Contains(left, code) || strings.Contains(left, "the old page") {
		t.Errorf("logging out left the code, or the page with its stakes:\n%s", left)
	}

	b.goTo("invite/" + code)
	b.read("#door-title", "You are invited")
	b.passDoor("register", "Ada")
	b.read(".mine .name", "Ada")
	b.until(`location.hash === "#table/2"`)
	b.logOut()

	b.tap("#guest")
	b.see("#tables li")
	b.goTo("table/77")
	b.see("#knock")
	absent := b.text("#knock")
	b.goTo("")
	b.see("#lobby")
	b.goTo("table/2")
	b.see("#knock")
	if private := b.text("#knock"); private != absent {
		t.Errorf("a private table says %q, and one that does not exist %q", private, absent)
	}
	b.paste("[name=pasted]", "Code 2222222222")
	b.read("#knock .error", "No table has that code")
	b.paste("[name=pasted]", label)
	b.read("#moves", "Sign up")
	b.read("#prompt", "You are watching.")
	b.tap("#moves button")
	b.passDoor("register", "Bo")
	b.read(".mine .name", "Bo")
	b.read("#code", code)
}

func TestAnInviteSeatsAFriendWhoIsLoggedIn(t *testing.T) {
	t.Parallel()
	c := newCasino(t, 0)
	host := seatBo(t, c)
	host.send("DELETE /tables/1/seat", "")
	id := host.send("POST /tables", `{"private":true}`).ID
	code := host.send("POST /tables/"+id+"/seat", "").Code
	b := newBrowser(t, c, phone)
	b.register("Ada")
	b.goTo("invite/" + code)
	b.read(".mine .name", "Ada")
	b.read("#code", code)
}

func TestTheDoorAndAStaleTab(t *testing.T) {
	t.Parallel()
	b := newBrowser(t, newCasino(t, 0), desktop)
	b.expectsRefusals.Store(true)
	b.see("#register")
	b.tap("#show-password")
	b.until(`document.querySelector("#password").type === "text"`)
	b.passDoor("login", "Ada")
	b.read("#door .error", "Wrong name or password. Check both, or make an account if you are new here.")
	b.passDoor("register", "Ada")
	b.see("#tables li")

	// A tab hears nothing of its own writes, so this is a login that it slept through.
	fresh := eval[string](b, `(async () => {
		const { call } = await import("/assets/api.js");
		const { token } = await call("POST", "accounts", { name: "Bo", password: "correct horse" });
		await call("POST", "logout", {});
		localStorage.twentyone = JSON.stringify({ token });
		setTimeout(() => call("GET", "me").catch(() => {}), 100);
		return token;
	})()`)
	b.read("#who", "Bo")
	if stored := eval[string](b, "JSON.parse(localStorage.twentyone).token"); stored != fresh {
		t.Errorf("the stale tab left the token %q, want %q", stored, fresh)
	}

	said := eval[[]string](b, `import("/assets/refusals.js").then(({ refusalWords }) =>
		[{ code: "bad_request", reason: "JSON" }, { code: "too_large", reason: "JSON" }, {}].map(refusalWords))`)
	for _, words := range said {
		if strings.Contains(words, "JSON") || !strings.Contains(strings.ToLower(words), "try again") {
			t.Errorf("a player is told %q", words)
		}
	}

	b.do(chromedp.Evaluate[chromedp.Void](`import("/assets/api.js").then(({ call }) => call("POST", "logout", {}).then(() => call("GET", "me"))).catch(() => {})`))
	b.read("#door .error", "your login has ended")
}
