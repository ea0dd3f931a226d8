package blackjack

// Each enumeration prints, and reads back, by the name that flags and JSON use.

func (a Action) String() string { return actionNames.Name(a) }

// MarshalText writes the name, such as "even-money".
func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (a *Action) UnmarshalText(name []byte) error { return actionNames.Set(a, string(name)) }

func (m AceMode) String() string { return aceModeNames.Name(m) }

// MarshalText writes the name, such as "ask".
func (m AceMode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (m *AceMode) UnmarshalText(name []byte) error { return aceModeNames.Set(m, string(name)) }

func (p Payout) String() string { return payoutNames.Name(p) }

// MarshalText writes the name, such as "3:2".
func (p Payout) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (p *Payout) UnmarshalText(name []byte) error { return payoutNames.Set(p, string(name)) }

func (d DoubleRule) String() string { return doubleNames.Name(d) }

// MarshalText writes the name, such as "9-11".
func (d DoubleRule) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (d *DoubleRule) UnmarshalText(name []byte) error { return doubleNames.Set(d, string(name)) }

func (s SurrenderRule) String() string { return surrenderNames.Name(s) }

// MarshalText writes the name, such as "late".
func (s SurrenderRule) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (s *SurrenderRule) UnmarshalText(name []byte) error { return surrenderNames.Set(s, string(name)) }

func (k EventKind) String() string { return eventNames.Name(k) }

// MarshalText writes the name, such as "hole-card".
func (k EventKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (k *EventKind) UnmarshalText(name []byte) error { return eventNames.Set(k, string(name)) }

func (p Phase) String() string { return phaseNames.Name(p) }

// MarshalText writes the name, such as "insurance".
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (p *Phase) UnmarshalText(name []byte) error { return phaseNames.Set(p, string(name)) }

func (r Reason) String() string { return reasonNames.Name(r) }

// MarshalText writes the name, such as "soft-17".
func (r Reason) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (r *Reason) UnmarshalText(name []byte) error { return reasonNames.Set(r, string(name)) }

func (o Outcome) String() string { return outcomeNames.Name(o) }

// MarshalText writes the name, such as "push".
func (o Outcome) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads a name, in any letter case.
func (o *Outcome) UnmarshalText(name []byte) error { return outcomeNames.Set(o, string(name)) }
