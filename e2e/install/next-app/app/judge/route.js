import { journey, judgeReplay } from '@snakekit/react-snake/campaign';

export const POST = async (request) => Response.json(judgeReplay(journey[0], await request.text()));
