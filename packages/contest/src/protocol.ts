export * from '../../react-snake/src/contest/protocol';
