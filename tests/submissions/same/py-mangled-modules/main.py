"""Same Game driver. Programmer: Luis Ortega"""
import sys

from counter import Counter
from gamepiece import GamePiece


def nextTokens(stream):
    for line in stream:
        line = line.strip()
        if line and line[0] != ';':
            return line.split('\t')
    return ['exit']


def showBoard(board, out):
    print('Board:', file=out)
    print('  ' + ''.join('%3d' % c for c in range(len(board[0]))), file=out)
    for r, row in enumerate(board):
        print('%2d' % r, end='', file=out)
        for piece in row:
            print('  ', end='', file=out)
            piece.display(out)
        print(file=out)
    print('---------', file=out)


def drive(src, out):
    tokens = nextTokens(src)
    if tokens[0] != 'size':
        print('ERROR: invalid command', tokens[0], file=out)
        return
    height, width = int(tokens[1]), int(tokens[2])
    score = Counter()
    board = []
    tokens = nextTokens(src)
    while not tokens[0].isalpha():
        if len(tokens) != width:
            print('ERROR: expected %d symbols but found %d' % (width, len(tokens)), file=out)
            return
        board.append([GamePiece(t, score) for t in tokens])
        tokens = nextTokens(src)
    if len(board) != height:
        print('ERROR: expected %d rows but found %d' % (height, len(board)), file=out)
        return

    for row in board:
        for a, b in zip(row, row[1:]):
            a.setEast(b)
            b.setWest(a)
    for upper, lower in zip(board, board[1:]):
        for a, b in zip(upper, lower):
            a.setSouth(b)
            b.setNorth(a)

    while tokens[0] != 'exit':
        if tokens[0] == 'display':
            showBoard(board, out)
        elif tokens[0] == 'score':
            print('Score:', score.getValue(), file=out)
        elif tokens[0] == 'touch':
            r, c = int(tokens[1]), int(tokens[2])
            if r in range(height) and c in range(width):
                board[r][c].touch()
            else:
                print('ERROR: invalid position', file=out)
        else:
            print('ERROR: invalid command', tokens[0], file=out)
        tokens = nextTokens(src)


if __name__ == '__main__':
    sys.setrecursionlimit(50000)
    with open('sgIn.txt') as src, open('sgOut.txt', 'w') as out:
        print('Programmer: Luis Ortega', 'CS 2704 Project 1', '-' * 35, sep='\n', file=out)
        drive(src, out)
        print('-' * 35, file=out)
