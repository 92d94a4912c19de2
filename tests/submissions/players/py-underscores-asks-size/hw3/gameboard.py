from player import player


# we were told to encapsulate so I made all of it private
class board:
	def __init__(self):
		self.__m=int(input("enter m: "))
		self.__who={}
		self.__taken={}

	def _complain(self,text):
		print("!! "+text)
		input("(press Enter)")

	def _ok(self,row,col):
		return row in range(self.__m) and col in range(self.__m)

	def _insert(self,num,row,col):
		if not num>0:
			self._complain("id needs to be positive")
			return False
		if not self._ok(row,col):
			self._complain("out of bounds")
			return False
		if self._find(num):
			self._complain("same id twice")
			return False
		if (row,col) in self.__taken:
			self._complain("same cell twice")
			return False
		if len(self.__who)+1>self.__m:
			self._complain("n would be more than m")
			return False
		self.__who[num]=player(num,row,col)
		self.__taken[row,col]=num
		return True

	def _remove(self,num):
		if not self._find(num):
			self._complain("that id doesnt exist")
			return False
		del self.__taken[self.__who[num].where()]
		del self.__who[num]
		return True

	def _find(self,num):
		return num in self.__who

	# 0 = fine, negative = error code (like in C)
	def _move(self,num,row,col):
		if not self._find(num):
			self._complain("that id doesnt exist")
			return -1
		if not self._ok(row,col):
			self._complain("out of bounds")
			return -2
		p=self.__who[num]
		if not (p.row==row or p.col==col or p.row+p.col==row+col or p.row-p.col==row-col):
			self._complain("illegal direction")
			return -3
		del self.__taken[p.where()]
		if (row,col) in self.__taken:
			print("removed",self.__taken[row,col])
			self._remove(self.__taken[row,col])
		p.row=row
		p.col=col
		self.__taken[row,col]=num
		return 0

	def _print_ids(self):
		print(*sorted(self.__who))

# testing
b=board()
print(b._insert(4,0,0))
print(b._insert(2,3,3))
print(b._insert(7,1,2))
print(b._insert(7,2,2))
b._print_ids()
print(b._move(4,3,3))
print(b._find(2))
print(b._remove(7))
b._print_ids()
