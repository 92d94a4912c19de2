#pragma once

class Counter
{
	int m_nValue;
public:
	Counter(void) { m_nValue = 0; }
	void Increment(void) { m_nValue++; }
	int Value(void) { return m_nValue; }
};
