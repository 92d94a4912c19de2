import sys

from classes.counter import Counter
from classes.game_piece import GamePiece

sys.setrecursionlimit(10**6)

f = open('sgOut.txt', 'w', encoding='utf-8')  # noqa: SIM115
def say(*stuff):
    print(*stuff, file=f)
def giveUp(why):
    say('Bad input file:', why)
    f.close()
    sys.exit()

say('Same Game, CS 2704')
with open('sgIn.txt') as infile:
    data = [ln.split() for ln in infile if ln.split() and ln[0] != ';']
if data == [] or data[0][0] != 'size':
    giveUp('it should start with size')
R, C = map(int, data[0][1:])
layout = [ln for ln in data if ln[0] in '+-*']
if len(layout) != R:
    giveUp(f'{len(layout)} rows instead of {R}')
for ln in layout:
    if len(ln) != C:
        giveUp(f'{len(ln)} symbols instead of {C}')

total = Counter()
grid = [[GamePiece(s, total) for s in ln] for ln in layout]
for i in range(R):
    for j in range(C):
        for way, a, b in (('N', i-1, j), ('S', i+1, j), ('W', i, j-1), ('E', i, j+1)):
            if 0 <= a < R and 0 <= b < C:
                grid[i][j].setNeighbor(way, grid[a][b])

for cmd in data[R+1:]:
    match cmd:
        case ['exit']:
            say('Thanks for playing! Final score:', total)
            break
        case ['score']:
            say('You have scored', total, 'so far')
        case ['touch', a, b]:
            if int(a) in range(R) and int(b) in range(C):
                say(f'Touching ({a}, {b})')
                grid[int(a)][int(b)].touch()
            else:
                say('Invalid position', a, b)
        case ['display']:
            say('    ', *[j % 10 for j in range(C)])
            say('   ┌' + '─' * (2*C + 1) + '┐')
            for i in range(R):
                print(f'{i:2d} │', end=' ', file=f)
                for p in grid[i]:
                    p.display(f)
                say('│')
            say('   └' + '─' * (2*C + 1) + '┘')
        case _:
            say('Invalid command:', cmd[0], '(commands are lowercase)')
f.close()
print('wrote sgOut.txt')
