# Program 3 – just run it and use the menu
YELLOW = "\033[93m"
END = "\033[0m"

class Player:
    def __init__(self, ID, x, y):
        self.ID = ID
        self.x = x
        self.y = y

class Board:
    def __init__(self, m):
        self.m = m
        self.n = 0
        self.players = {}
        self.grid = {}   # "x,y" » player

    def spot(self, x, y):
        return str(x) + "," + str(y)

    def insertPlayer(self, ID, x, y):
        if ID < 1:
            print("Sorry, IDs can’t be zero or negative")
        elif x < 1 or y < 1 or x > self.m or y > self.m:
            print("Sorry, that’s off the board")
        elif ID in self.players:
            print("Sorry, that ID is playing already")
        elif self.spot(x, y) in self.grid:
            print("Sorry, someone is standing there")
        elif self.n == self.m:
            print("Sorry, max players reached")
        else:
            self.players[ID] = self.grid[self.spot(x, y)] = Player(ID, x, y)
            self.n = self.n + 1
            return True
        return False

    def deletePlayer(self, ID):
        if ID in self.players:
            p = self.players.pop(ID)
            del self.grid[self.spot(p.x, p.y)]
            self.n = self.n - 1
            return True
        print("Sorry, couldn’t find that player")
        return False

    def search(self, ID):
        if ID in self.players:
            print("Found player", ID)
            return True
        print("Player", ID, "is not here")
        return False

    def moveTo(self, ID, x, y):
        if ID not in self.players:
            print("Sorry, couldn’t find that player")
            return
        p = self.players[ID]
        if x < 1 or y < 1 or x > self.m or y > self.m:
            print("Sorry, that’s off the board")
        elif p.x == x or p.y == y or abs(p.x - x) == abs(p.y - y):
            self.deletePlayer(ID)
            if self.spot(x, y) in self.grid:
                gone = self.grid[self.spot(x, y)].ID
                self.deletePlayer(gone)
                print("Player " + str(gone) + " has been kicked out")
            self.insertPlayer(ID, x, y)
        else:
            print("Sorry, you can only go straight or diagonal")

    def print_by_ID(self):
        print("~~~ PLAYERS (" + str(self.n) + ") ~~~")
        for ID in sorted(self.players):
            p = self.players[ID]
            print(YELLOW + "Player" + str(ID) + END, "» x =", p.x, "y =", p.y)

    def print_by_coord(self):
        print("~~~ POSITIONS (" + str(self.n) + ") ~~~")
        for p in sorted(self.players.values(), key=lambda p: p.x):
            print("x =", p.x, "y =", p.y, "»", YELLOW + "Player" + str(p.ID) + END)

game = Board(int(input("Board size: ")))
while True:
    print("1) insert  2) remove  3) find  4) move  5) list by ID  6) list by position  7) quit")
    choice = input("> ")
    try:
        if choice == "1":
            game.insertPlayer(int(input("ID: ")), int(input("x: ")), int(input("y: ")))
        elif choice == "2":
            game.deletePlayer(int(input("ID: ")))
        elif choice == "3":
            game.search(int(input("ID: ")))
        elif choice == "4":
            game.moveTo(int(input("ID: ")), int(input("x: ")), int(input("y: ")))
        elif choice == "5":
            game.print_by_ID()
        elif choice == "6":
            game.print_by_coord()
        elif choice == "7":
            break
        else:
            print("Pick 1-7")
    except ValueError:
        print("Numbers only please")
