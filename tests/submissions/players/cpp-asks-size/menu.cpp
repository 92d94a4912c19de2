#include "header.h"

int main()
{
	Board b;
	int choice = 0, id, r, c;
	while (choice != 6)
	{
		cout << "1 add  2 delete  3 search  4 move  5 display  6 quit\n> ";
		if (!(cin >> choice)) break;
		if (choice == 1 && cin >> id >> r >> c) b.addPlayer(id, r, c);
		if (choice == 2 && cin >> id) b.deletePlayer(id);
		if (choice == 3 && cin >> id) cout << (b.search(id) ? "yes" : "no") << endl;
		if (choice == 4 && cin >> id >> r >> c) b.move(id, r, c);
		if (choice == 5) b.display();
	}
}
