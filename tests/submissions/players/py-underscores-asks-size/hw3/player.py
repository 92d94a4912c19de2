class player:
	def __init__(self,num,row,col):
		self.num=num
		self.row=row
		self.col=col

	def where(self):
		return (self.row,self.col)
