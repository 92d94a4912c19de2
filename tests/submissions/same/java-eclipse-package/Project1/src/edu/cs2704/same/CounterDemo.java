package edu.cs2704.same;

public class CounterDemo {
	public static void main(String[] args) {
		Counter c = new Counter();
		c.add();
		System.out.println("should be 001: " + c);
	}
}
